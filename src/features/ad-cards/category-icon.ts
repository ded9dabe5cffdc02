import {
  BriefcaseBusiness,
  Building2,
  Car,
  type LucideIcon,
  Package,
  PawPrint,
  Shirt,
  Smartphone,
  Sofa,
  Volleyball,
  Wrench,
} from 'lucide-react';
import { categoryPath } from '#domain/categories/categories.ts';

const ICONS: Record<string, LucideIcon> = {
  'briefcase-business': BriefcaseBusiness,
  'building-2': Building2,
  car: Car,
  'paw-print': PawPrint,
  shirt: Shirt,
  smartphone: Smartphone,
  sofa: Sofa,
  volleyball: Volleyball,
  wrench: Wrench,
};

/** The icon of the top-level category: one for each of the others would weigh on every page. */
export function categoryIcon(id: string): LucideIcon {
  return ICONS[categoryPath(id)[0]?.icon ?? ''] ?? Package;
}
