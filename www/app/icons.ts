import * as lucide from "lucide";
import { all, make, onClick } from "./dom.js";

const ICONS = {
  arrow: lucide.MoveUpRight,
  back: lucide.StepBack,
  census: lucide.ListOrdered,
  close: lucide.X,
  copy: lucide.Copy,
  crop: lucide.Crop,
  cut: lucide.Scissors,
  delete: lucide.Trash2,
  download: lucide.Download,
  draw: lucide.Pencil,
  earlier: lucide.ChevronsLeft,
  enlarge: lucide.Maximize2,
  erase: lucide.Eraser,
  experiment: lucide.FlaskConical,
  explore: lucide.Microscope,
  faster: lucide.Rabbit,
  film: lucide.Film,
  fit: lucide.Focus,
  flipAcross: lucide.FlipVertical2,
  flipDown: lucide.FlipHorizontal2,
  goTo: lucide.Flag,
  help: lucide.CircleHelp,
  hunt: lucide.Binoculars,
  identify: lucide.ScanSearch,
  image: lucide.Image,
  info: lucide.Info,
  label: lucide.Type,
  later: lucide.ChevronsRight,
  link: lucide.Link,
  more: lucide.Menu,
  move: lucide.Move,
  moveBack: lucide.Rewind,
  next: lucide.ChevronRight,
  open: lucide.FolderOpen,
  pan: lucide.Hand,
  patterns: lucide.Shapes,
  pause: lucide.Pause,
  play: lucide.Play,
  present: lucide.Presentation,
  previous: lucide.ChevronLeft,
  qrCode: lucide.QrCode,
  random: lucide.Dices,
  redo: lucide.Redo2,
  rename: lucide.PencilLine,
  reset: lucide.BrushCleaning,
  rewind: lucide.History,
  rotate: lucide.RotateCwSquare,
  rules: lucide.SlidersHorizontal,
  select: lucide.SquareDashed,
  share: lucide.Share2,
  shrink: lucide.Shrink,
  slower: lucide.Turtle,
  stamp: lucide.Stamp,
  step: lucide.StepForward,
  theme: lucide.SunMoon,
  undo: lucide.Undo2,
  webPage: lucide.FileCode,
  zoomIn: lucide.ZoomIn,
  zoomOut: lucide.ZoomOut,
};

type Icon = keyof typeof ICONS;

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Cmd" : "Ctrl";

/** Gives a button its icon, and a tooltip with its name and key. */
export function dress(button: HTMLElement, icon: Icon, name = button.getAttribute("aria-label") ?? button.title): void {
  button.querySelector("svg")?.remove();
  button.prepend(lucide.createElement(ICONS[icon], { "aria-hidden": "true" }));
  if (!button.textContent.trim()) button.setAttribute("aria-label", name);
  const key = button.dataset.key?.replace("Ctrl", MODIFIER);
  if (name) button.title = key ? `${name} (${key})` : name;
}

export function iconButton(icon: Icon, name: string, action: () => unknown): HTMLButtonElement {
  const button = make("button");
  dress(button, icon, name);
  onClick(button, action);
  return button;
}

export function dressButtons(): void {
  for (const button of all("[data-icon]")) dress(button, button.dataset.icon as Icon);
}
