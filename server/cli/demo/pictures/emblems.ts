import {
  BriefcaseBusiness,
  Calculator,
  ChefHat,
  Code,
  GraduationCap,
  HandHeart,
  Headset,
  Languages,
  type LucideIcon,
  PaintRoller,
  PartyPopper,
  PenTool,
  Scissors,
  Wrench,
  Zap,
} from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { BRASS, box, type Drawing, darker, group, lighter, star, times, WHITE } from './shapes.ts';

/** Work has nothing to photograph, so it gets a tiled sign with the symbol of its trade. */
const emblem =
  (icon: LucideIcon): Drawing =>
  (colour) =>
    group(
      box(0, 0, 800, 600, colour),
      times(63, (n) =>
        star(
          (n % 9) * 100,
          Math.floor(n / 9) * 100,
          44,
          n % 2 ? darker(colour, 0.1) : lighter(colour, 0.08),
        ),
      ),
      star(400, 300, 240, BRASS),
      star(400, 300, 226, WHITE),
      renderToStaticMarkup(
        createElement(icon, {
          x: 290,
          y: 190,
          size: 220,
          color: darker(colour, 0.15),
          strokeWidth: 1.4,
        }),
      ),
    );

export const EMBLEMS = {
  office: emblem(BriefcaseBusiness),
  accounts: emblem(Calculator),
  cooking: emblem(ChefHat),
  software: emblem(Code),
  study: emblem(GraduationCap),
  care: emblem(HandHeart),
  support: emblem(Headset),
  languages: emblem(Languages),
  decorating: emblem(PaintRoller),
  party: emblem(PartyPopper),
  design: emblem(PenTool),
  tailoring: emblem(Scissors),
  plumbing: emblem(Wrench),
  wiring: emblem(Zap),
};
