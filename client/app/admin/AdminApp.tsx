import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { AdminCallbackPage, AdminLoginPage } from '../../features/staff/admin/entrance/login-pages.tsx';
import { SetupPage } from '../../features/staff/admin/entrance/setup-page.tsx';
import { AdmissionProvider } from '../../shared/admin/admission.tsx';
import { AdminGuard } from './admin-guard.tsx';
import { AdminLayout } from './admin-layout.tsx';

export default function AdminApp(): ReactNode {
  return (
    <AdmissionProvider>
      <Routes>
        <Route path="login" element={<AdminLoginPage />} />
        <Route path="auth/callback" element={<AdminCallbackPage />} />
        <Route path="setup" element={<SetupPage />} />
        <Route
          path="*"
          element={
            <AdminGuard>
              <AdminLayout />
            </AdminGuard>
          }
        />
      </Routes>
    </AdmissionProvider>
  );
}
