/**
 * The API's description. Its schemas come from the same records that check bodies and write replies.
 * It may read every module's records, and runs nothing.
 */
package muster.api.openapi;
