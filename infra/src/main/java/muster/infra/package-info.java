/**
 * Puts storage and the services over it together, for the API.
 * It may touch every package below it.
 */
package muster.infra;
