import { driver, type DriveStep, type PopoverDOM } from 'driver.js';
import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { useChurch } from '#shared/church/church.tsx';
import { useTourTexts } from './texts.ts';
import { holdMenuOpen, PHONE_STOPS, WIDE_STOPS, type Stop } from './tour-state.ts';
import './tour.css';

type Texts = ReturnType<typeof useTourTexts>;

const PHONE_WIDTH = '(width < 768px)';

function shown(selector: string): Element | undefined {
  return [...document.querySelectorAll(selector)].find((element) => element.getClientRects().length > 0);
}

const targetOf = (stop: Stop): Element | undefined => shown(`[data-tour="${stop}"]`);
const menuHolding = (stop: Stop): Element | undefined => shown(`[data-tour-holds~="${stop}"]`);
const hasCompactHeader = (): boolean => targetOf('menu') !== undefined;

/**
 * A tablet, or enlarged text, has the long tour but the compact header, so the menu button replaces the navigation
 * steps.
 */
function stopsOnScreen(): Stop[] {
  const longTour = WIDE_STOPS.map((stop) => (stop === 'navigation' && hasCompactHeader() ? 'menu' : stop));
  const stops = matchMedia(PHONE_WIDTH).matches ? PHONE_STOPS : longTour;
  return stops.filter((stop) => targetOf(stop) ?? menuHolding(stop));
}

/** driver.js takes HTML, and the church's name is text. */
function asHtml(text: string): string {
  return Object.assign(document.createElement('p'), { textContent: text }).innerHTML;
}

function stepsFor(stops: Stop[], t: Texts, church: string): DriveStep[] {
  return stops.map((stop, index) => ({
    // A target that goes away during the tour leaves its step in the middle of the screen.
    element: () => targetOf(stop) as Element,
    popover: {
      title: asHtml(t(`${stop}.title`, { church })),
      description: asHtml(t(`${stop}.description`)),
      progressText: t('progress', { step: index + 1, steps: stops.length }),
      side: stop === 'prayer' || stop === 'sermons' ? 'left' : 'bottom',
    },
  }));
}

/** Returns a function that stops the tour without recording it as finished. */
function startTour(t: Texts, church: string, onEnd: () => void): () => void {
  const stops = stopsOnScreen();
  const tour = driver({
    steps: stepsFor(stops, t, church),
    animate: false,
    overlayColor: 'black',
    overlayOpacity: 0.5,
    overlayClickBehavior: 'none',
    disableActiveInteraction: true,
    stagePadding: 4,
    stageRadius: 14,
    showProgress: true,
    prevBtnText: t('back'),
    nextBtnText: t('next'),
    doneBtnText: t('finish'),
    closeBtnLabel: t('close'),
    onNextClick: (_element, _step, { index = 0 }) => goTo(index + 1),
    onPrevClick: (_element, _step, { index = 0 }) => goTo(Math.max(index - 1, 0)),
    onDestroyStarted: onEnd,
    onPopoverRender: addSkipButton,
  });

  function goTo(index: number): void {
    const stop = stops[index];
    if (!stop) return onEnd();
    const menu = hasCompactHeader() ? 'compact' : 'resources';
    flushSync(() => holdMenuOpen(menuHolding(stop) && menu));
    tour.drive(index);
    document.querySelector<HTMLElement>('.driver-popover-next-btn')?.focus();
  }

  function addSkipButton({ footer }: PopoverDOM): void {
    const skip = { type: 'button', className: 'tour-skip', textContent: t('skip'), onclick: onEnd };
    if (!tour.isLastStep()) footer.append(Object.assign(document.createElement('button'), skip));
  }

  // React cannot be flushed from inside an effect.
  queueMicrotask(() => {
    scrollTo(0, 0);
    goTo(0);
  });
  return () => {
    tour.destroy();
    holdMenuOpen(undefined);
  };
}

export function RunningTour({ onEnd }: { onEnd: () => void }): null {
  const t = useTourTexts();
  const { name } = useChurch();
  const end = useEffectEvent(onEnd);
  useEffect(() => startTour(t, name, () => end()), [t, name]);
  return null;
}
