import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Point } from './drawing/layout.ts';

const SCALE = { least: 0.15, leastReadable: 0.7, mostAtFirst: 1.25, most: 3 };
const STEP = 1.25;
const CLICK_SLACK = 4;

interface PanZoom {
  /** A scrolling box whose only child is the picture, so that arrow keys, the wheel and one finger pan it natively. */
  frame: RefObject<HTMLElement | null>;
  scale: number;
  zoomIn: () => void;
  zoomOut: () => void;
  fit: () => void;
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

function panByMouse(frame: HTMLElement, signal: AbortSignal): void {
  let from: (Point & { left: number; top: number }) | undefined;
  const press = ({ pointerType, button, clientX: x, clientY: y }: PointerEvent): void => {
    from = pointerType === 'mouse' && button === 0 ? { x, y, left: frame.scrollLeft, top: frame.scrollTop } : undefined;
  };
  const drag = ({ buttons, clientX, clientY, pointerId }: PointerEvent): void => {
    if (buttons !== 1) from = undefined;
    if (!from || Math.hypot(clientX - from.x, clientY - from.y) < CLICK_SLACK) return;
    // Captured, the drag does not end in a click on the state that it began on.
    frame.setPointerCapture(pointerId);
    frame.scrollTo(from.left + from.x - clientX, from.top + from.y - clientY);
  };
  frame.addEventListener('pointerdown', press, { signal });
  frame.addEventListener('pointermove', drag, { signal });
}

function zoomByGesture(frame: HTMLElement, signal: AbortSignal, zoom: (factor: number, at: Point) => void): void {
  let spread = 0;
  const pinch = ({ type, touches }: TouchEvent): void => {
    const [one, other] = [touches.item(0), touches.item(1)];
    if (!one || !other) return;
    const before = spread;
    spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (type === 'touchmove' && before > 0)
      zoom(spread / before, { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 });
  };
  // A touchpad's pinch arrives as the wheel with Ctrl.
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(Math.exp(-clamp(event.deltaY, -25, 25) / 100), { x: event.clientX, y: event.clientY });
  };
  frame.addEventListener('touchstart', pinch, { signal, passive: true });
  frame.addEventListener('touchmove', pinch, { signal, passive: true });
  frame.addEventListener('wheel', wheel, { signal, passive: false });
}

/** Until it is zoomed, the picture shows whole if that can be read, and else as wide as its frame. */
export function usePanZoom({ width, height }: { width: number; height: number }): PanZoom {
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState({ width, height });
  const [chosen, setChosen] = useState<number>();
  const across = Math.min(room.width / width, SCALE.mostAtFirst);
  const whole = Math.min(across, room.height / height);
  const scale = chosen ?? (whole >= SCALE.leastReadable ? whole : clamp(across * 0.98, SCALE.leastReadable, 0.9));

  const zoom = (factor: number, at?: Point): void => {
    const box = frame.current;
    const picture = box?.firstElementChild;
    if (!box || !picture) return;
    const [outer, before] = [box.getBoundingClientRect(), picture.getBoundingClientRect()];
    const { x, y } = at ?? { x: outer.x + outer.width / 2, y: outer.y + outer.height / 2 };
    flushSync(() => setChosen(clamp(scale * factor, Math.min(whole, SCALE.least), SCALE.most)));
    const after = picture.getBoundingClientRect();
    const grown = after.width / before.width;
    box.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  };
  const controls = { zoomIn: () => zoom(STEP), zoomOut: () => zoom(1 / STEP), fit: () => setChosen(whole) };
  const onGesture = useEffectEvent(zoom);
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (ctrlKey || metaKey) return;
    if (key === '+' || key === '=') controls.zoomIn();
    if (key === '-') controls.zoomOut();
    if (key === '0') controls.fit();
  });

  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return undefined;
    const measure = (): void => setRoom({ width: box.offsetWidth - 2, height: box.offsetHeight - 2 });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!frame.current) return undefined;
    const listening = new AbortController();
    panByMouse(frame.current, listening.signal);
    zoomByGesture(frame.current, listening.signal, (factor, at) => onGesture(factor, at));
    frame.current.addEventListener('keydown', (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return { frame, scale, ...controls };
}
