import { Component, type ReactNode } from 'react';
import type { Failure } from '#domain/sync/sync-error.ts';
import { ErrorPage } from './error-page.tsx';
import { NoStorage } from './no-storage.tsx';

/** Shows an error page, or `fallback`, in place of what threw. React has already reported the error. */
export class ErrorBoundary extends Component<{ children: ReactNode; fallback?: ReactNode }> {
  override state = { failed: false, lacksStorage: false };

  static getDerivedStateFromError(error?: Partial<Failure>) {
    return { failed: true, lacksStorage: error?.code === 'storage_unavailable' };
  }

  override render() {
    const { failed, lacksStorage } = this.state;
    if (!failed) return this.props.children;
    if (this.props.fallback) return this.props.fallback;
    return lacksStorage ? <NoStorage /> : <ErrorPage />;
  }
}
