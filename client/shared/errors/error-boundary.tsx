import { Children, Component, useEffect, type ReactNode } from 'react';
import { LoadingPage } from '#shared/ui/states.tsx';
import { isCuredByReload, isMissingCode } from './missing-code.ts';
import { AppError, ComponentError, MAX_RETRIES, PageError, SectionError } from './screens.tsx';

const SCREENS = { app: AppError, page: PageError, section: SectionError, component: ComponentError };

export function Reloading(): ReactNode {
  useEffect(() => location.reload(), []);
  return <LoadingPage />;
}

interface Props {
  level: keyof typeof SCREENS;
  /** A change forgets the failure and the retries. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  failure?: { error: unknown };
  retries: number;
  resetKey?: string;
}

/** Keeps a render error from taking away more than `children`. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { retries: 0, resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { failure: undefined, retries: 0, resetKey };
  }

  private readonly retry = (): void => {
    const { retries, failure } = this.state;
    if (retries >= MAX_RETRIES || isMissingCode(failure?.error)) location.reload();
    else this.setState({ failure: undefined, retries: retries + 1 });
  };

  override render(): ReactNode {
    const { level, children } = this.props;
    const { failure, retries } = this.state;
    if (!failure) return children;
    // Reloading for a smaller part could lose something typed elsewhere on the page, so the user decides.
    if (level === 'page' && isCuredByReload(failure.error)) return <Reloading />;
    const Screen = SCREENS[level];
    return <Screen retries={retries} onRetry={this.retry} />;
  }
}

/** Makes each child a section that fails alone. */
export function SeparateSections({ children }: { children: ReactNode }): ReactNode {
  return Children.map(children, (child) => <ErrorBoundary level="section">{child}</ErrorBoundary>);
}
