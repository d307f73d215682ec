/**
 * The API's description, made from the routes' annotations and from the records that check bodies and write replies.
 * It may read every module's records, knows no route by name, and runs nothing.
 */
package muster.api.openapi;
