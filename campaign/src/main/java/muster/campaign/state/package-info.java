/**
 * A campaign's state, and what a rule system is written against.
 * It may touch its own subpackages, the kernel and the battle's core.
 */
package muster.campaign.state;
