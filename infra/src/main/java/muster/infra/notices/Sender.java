package muster.infra.notices;

import java.time.Duration;

/** Makes one attempt at a delivery by one channel. */
interface Sender {
    /** How it went. Each {@code reason} is shown to the holder, so it never quotes the receiver. */
    sealed interface Result {}

    /** {@code pause} is how long the receiver wants nothing more. */
    record Delivered(Duration pause) implements Result {
        Delivered() {
            this(Duration.ZERO);
        }
    }

    /** The receiver is well, and wants nothing for that long. */
    record Throttled(Duration pause) implements Result {}

    /** It may work later, though not before the pause that the receiver asked for. */
    record Failed(String reason, Duration pause) implements Result {
        Failed(String reason) {
            this(reason, Duration.ZERO);
        }
    }

    /** This notice will never be taken. The next may be. */
    record NoticeRejected(String reason) implements Result {}

    /** Nothing will ever be taken at this address. */
    record AddressRejected(String reason) implements Result {}

    Result send(Delivery delivery);
}
