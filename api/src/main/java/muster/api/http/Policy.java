package muster.api.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import muster.infra.pictures.PictureFile;

/** What {@link Admission} does before a route runs. A route without one has its controller's, or else these defaults. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
@Inherited
@interface Policy {
    Who who() default Who.SEAT;

    Work work() default Work.BY_METHOD;

    /** It holds if the route {@code @Takes} a body. */
    BodyLimit body() default BodyLimit.USUAL;

    enum Who {
        SEAT,
        HOST,
        ANY_TOKEN,
        PUBLIC
    }

    enum Work {
        /** A GET reads, and anything else writes. */
        BY_METHOD,
        READ,
        WRITE,
        /** A write that checks its own token, under its game's lock. */
        COMMAND,
        /** It can take tens of megabytes while it is made. */
        VIEW,
        /** It holds a connection, and some memory, for as long as its game is long. */
        ARCHIVE,
        /** It takes seconds of a core. */
        TRIAL,

        /** A rerun that is only tried, which takes as long as it goes far back. A route gets here by {@link Requeued}. */
        PREVIEW
    }

    enum BodyLimit {
        NONE(0, ""),
        USUAL(2L << 20, "A body may have 2 MB at most."),
        PICTURE(PictureFile.MOST_BYTES, PictureFile.LIMIT),
        /** It goes to a file, and only the host may send one. A game has no limit, so this is more than a disk would hold of one. */
        ARCHIVE(1L << 40, "An archive may have 1 TB at most.");

        final long bytes;
        final String refusal;

        BodyLimit(long bytes, String refusal) {
            this.bytes = bytes;
            this.refusal = refusal;
        }
    }
}
