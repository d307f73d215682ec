/**
 * How records describe themselves to the outside: names, defaults, ranges and the forms of actions.
 * It may touch the JDK and annotations.
 */
package muster.game.form;
