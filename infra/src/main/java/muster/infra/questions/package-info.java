/**
 * Questions that a seat puts to a game's logs, such as what happened to an army.
 * Each is a function of an {@code Asker}, so a server and an archive answer with the same code.
 */
package muster.infra.questions;
