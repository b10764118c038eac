import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { AdminCallbackPage, AdminLoginPage } from '#features/staff/admin/entrance/login-pages.tsx';
import { SetupPage } from '#features/staff/admin/entrance/setup-page.tsx';
import { AdminAccessProvider } from '#shared/admin/admin-access.tsx';
import { AdminGuard } from './admin-guard.tsx';
import { AdminLayout } from './admin-layout.tsx';

export default function AdminApp(): ReactNode {
  return (
    <AdminAccessProvider>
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
    </AdminAccessProvider>
  );
}
