/**
 * Games as JSON: reading what people send, writing and hashing entries, showing a seat its part, and schemas.
 * It may touch the kernel and Jackson. No rule may touch it.
 */
package muster.wire;
