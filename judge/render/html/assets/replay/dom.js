"use strict";

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");

/** Classes and children that are false, null or undefined are skipped. A string child is text. */
function filled(element, classes, children) {
  element.classList.add(...[classes].flat().filter(Boolean));
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

function html(tag, classes, ...children) {
  return filled(document.createElement(tag), classes, children);
}

function svg(tag, classes, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return filled(element, classes, children);
}

function button(classes, action, ...children) {
  const element = html("button", classes, ...children);
  element.addEventListener("click", action);
  return element;
}

/** Scrolls only the pane, where scrollIntoView would move the page as well. */
function reveal(pane, element) {
  const top = element.offsetTop - pane.scrollTop;
  const margin = Math.min(2 * element.offsetHeight, pane.clientHeight / 3);
  if (top < margin || top + element.offsetHeight > pane.clientHeight - margin) {
    pane.scrollTop = element.offsetTop - pane.clientHeight / 3;
  }
}
