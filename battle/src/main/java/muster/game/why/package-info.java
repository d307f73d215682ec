/**
 * Explains a figure step by step, by following it through the log as one seat sees it.
 * It may touch the kernel and the desk, and knows a kind of game only through its {@code Explainer}.
 */
package muster.game.why;
