/**
 * A battle's state, its view, and the hooks by which rule systems join in.
 * It may touch the kernel, and names no particular rule system.
 */
package muster.battle;
