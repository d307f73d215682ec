/**
 * The REST API on Micronaut: routes, headers, limits and problems.
 * It may touch the services, and holds no rule of any game.
 */
package muster.api.http;
