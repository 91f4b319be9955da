// The arrow that shows a move.

/** @import {Point} from "./layout.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {Point} from @param {Point} to @param {number} thickness */
export function drawArrow(from, to, thickness) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [half, wing, neck] = [thickness / 2, thickness * 1.5, length - thickness * 2.4];
  const svg = document.createElementNS(SVG, "svg");
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  const tail = `M0 ${half}A${half} ${half} 0 0 1 0 ${-half}`;
  path.setAttribute("d", `${tail}H${neck}V${-wing}L${length} 0L${neck} ${wing}V${half}z`);
  path.setAttribute("transform", `translate(${from.x} ${from.y}) rotate(${degrees})`);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
