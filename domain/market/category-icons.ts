/** The Lucide icons that a category may have. The build gathers them into one SVG file. */
export const CATEGORY_ICONS = `
  package car motorbike bike truck tractor bus caravan forklift sailboat plane cog fuel
  building-2 house land-plot store warehouse bed-single tree-palm key-round
  smartphone laptop tablet tv headphones camera gamepad-2 keyboard printer cpu
  sofa refrigerator washing-machine lamp layers cooking-pot bath
  drill hammer wrench shovel axe paint-roller hard-hat factory plug-zap sun droplets
  sprout wheat leaf trees flower-2 apple carrot grape egg milk utensils coffee
  shirt sparkles footprints handbag watch gem glasses scissors spray-can baby
  volleyball dumbbell book-open guitar music puzzle palette tent ticket gift
  paw-print cat dog bird fish rabbit fence bone
  briefcase-business user-search graduation-cap notebook-pen hand-heart party-popper pen-tool
  stethoscope recycle tag`
  .trim()
  .split(/\s+/);

export const DEFAULT_ICON = 'package';
