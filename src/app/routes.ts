import type { ComponentType } from 'react';
import type { ServerData } from '#src/data/server-data.ts';

export interface PageModule {
  default: ComponentType;
  serverData?: ServerData;
}

export interface AppRoute {
  name: string;
  path: string;
  layout: 'home' | 'app' | 'auth' | 'default';
  /** Under src/features, without `-page.tsx`. */
  page: string;
  /** The text areas it needs besides SHELL_AREAS. */
  areas: string[];
  access?: 'requiresAuth' | 'guestOnly' | 'staffOnly' | 'adminOnly';
  /** The server sends it as HTML. Other routes get the empty shell. */
  rendered?: boolean;
}

export const SHELL_AREAS = ['ui', 'headers', 'footer', 'errors/client'];

const FIELDS = 'errors/fields';
const SELLING = ['sell', 'phone-ways', 'photos', 'prices', 'listing', 'alerts', FIELDS];

// biome-ignore format: one route a line reads as a table
export const ROUTES: AppRoute[] = [
  { name: 'index', path: '/', layout: 'home', page: 'home/home', areas: ['index', 'browse', 'listing'], rendered: true },
  { name: 'browse', path: '/browse', layout: 'app', page: 'browse/browse', areas: ['browse', 'listing', 'prices'], rendered: true },
  { name: 'listings-id', path: '/listings/:id', layout: 'app', page: 'listing/listing', areas: ['listing', 'browse'], rendered: true },
  { name: 'sellers-id', path: '/sellers/:id', layout: 'app', page: 'seller/seller', areas: ['seller', 'listing', 'browse'], rendered: true },
  { name: 'shop-id', path: '/shop/:id', layout: 'app', page: 'seller/shop', areas: ['shop', 'seller', 'listing', 'browse', 'prices'], rendered: true },
  { name: 'help', path: '/help', layout: 'app', page: 'pages/help', areas: ['help'], rendered: true },
  { name: 'about', path: '/about', layout: 'default', page: 'pages/about', areas: ['about'], rendered: true },
  { name: 'terms', path: '/terms', layout: 'default', page: 'pages/terms', areas: ['terms'], rendered: true },
  { name: 'privacy', path: '/privacy', layout: 'default', page: 'pages/privacy', areas: ['privacy'], rendered: true },
  { name: 'contact', path: '/contact', layout: 'default', page: 'contact/contact', areas: ['contact', FIELDS] },
  { name: 'login', path: '/login', layout: 'auth', page: 'auth/login', areas: ['login', 'signup', FIELDS], access: 'guestOnly' },
  { name: 'signup', path: '/signup', layout: 'auth', page: 'auth/signup', areas: ['signup', 'login', FIELDS], access: 'guestOnly' },
  { name: 'forgot-password', path: '/forgot-password', layout: 'auth', page: 'auth/forgot-password', areas: ['login', FIELDS], access: 'guestOnly' },
  { name: 'reset-password', path: '/reset-password', layout: 'auth', page: 'auth/reset-password', areas: ['login', FIELDS] },
  { name: 'confirm-email', path: '/confirm-email', layout: 'auth', page: 'auth/confirm-email', areas: ['login'] },
  { name: 'sell', path: '/sell', layout: 'app', page: 'sell/sell', areas: SELLING, access: 'requiresAuth' },
  { name: 'listings-id-edit', path: '/listings/:id/edit', layout: 'app', page: 'sell/edit', areas: SELLING, access: 'requiresAuth' },
  { name: 'dashboard', path: '/dashboard', layout: 'app', page: 'dashboard/dashboard', areas: ['dashboard', 'errors/bulk', ...SELLING], access: 'requiresAuth' },
  { name: 'listings-id-promote', path: '/listings/:id/promote', layout: 'app', page: 'credit/promote', areas: ['credit', 'errors/credit'], access: 'requiresAuth' },
  { name: 'wallet', path: '/wallet', layout: 'app', page: 'credit/wallet', areas: ['credit', 'admin', 'prices'], access: 'requiresAuth' },
  { name: 'favourites', path: '/favourites', layout: 'app', page: 'favourites/favourites', areas: ['favourites', 'browse', 'listing'], access: 'requiresAuth' },
  { name: 'messages', path: '/messages', layout: 'app', page: 'messages/messages', areas: ['messages', 'voice', 'meeting', 'photos', 'alerts', 'outbox', 'prices'], access: 'requiresAuth' },
  { name: 'notifications', path: '/notifications', layout: 'app', page: 'notifications/notifications', areas: ['notifications', 'alerts'], access: 'requiresAuth' },
  { name: 'profile', path: '/profile', layout: 'app', page: 'profile/profile', areas: ['profile', 'phone-ways', 'photos', FIELDS], access: 'requiresAuth' },
  { name: 'my-shop', path: '/my-shop', layout: 'app', page: 'my-shop/my-shop', areas: ['my-shop', 'photos', FIELDS], access: 'requiresAuth' },
  { name: 'settings', path: '/settings', layout: 'app', page: 'settings/settings', areas: ['settings', 'login', 'device', FIELDS], access: 'requiresAuth' },
  { name: 'admin', path: '/admin', layout: 'app', page: 'admin/admin', areas: ['admin', 'figures', 'alerts', 'voice', 'listing', 'reports', 'contact'], access: 'staffOnly' },
  { name: 'admin-site', path: '/admin/site', layout: 'app', page: 'site-admin/site-admin', areas: ['site', 'prices', FIELDS], access: 'adminOnly' },
  { name: 'admin-credit', path: '/admin/credit', layout: 'app', page: 'credit/credit-admin', areas: ['credit-admin', 'credit', 'admin', 'prices'], access: 'adminOnly' },
];
