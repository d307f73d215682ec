package muster.api.http;

import com.google.common.collect.ImmutableSet;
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

    /** Whether a spectator's read-only key may come as {@code ?token=}, for programs that can send no header. */
    boolean tokenInUrl() default false;

    /** What a token is, as far as a route cares. */
    enum Role {
        HOST,
        /** A seat's main token, or a key. */
        LINK,
        DEVICE,
        /** A device of a member who may create games. */
        ORGANISER,
        /** With the scope {@code read} or {@code play}. */
        PROGRAM,
        /** A program with only the scope {@code todo}. */
        TODO,
        SIGN_IN,
        INVITATION,
        /** A token that isn't live. */
        DEAD
    }

    /** Whom a route admits. Where its path names a game, a member must hold a seat there, unless it is for a {@link #MANAGER}. */
    enum Who {
        SEAT(
                "a seat's token or key, or a member's token that may read",
                Role.LINK,
                Role.DEVICE,
                Role.ORGANISER,
                Role.PROGRAM),
        HOST("the host key", Role.HOST),
        ORGANISER("the host key, or an organiser's device", Role.HOST, Role.ORGANISER),
        ANY_TOKEN(
                "the host key, a seat's token or key, or a member's token that may read",
                Role.HOST,
                Role.LINK,
                Role.DEVICE,
                Role.ORGANISER,
                Role.PROGRAM),
        /** The route asks {@code Managers} whether it may. */
        MANAGER(
                "the umpire's main token or device, the device of the game's creator, or the host key",
                Role.HOST,
                Role.LINK,
                Role.DEVICE,
                Role.ORGANISER),
        MEMBER("the token of a member's device", Role.DEVICE, Role.ORGANISER),
        HOLDER("a member's token, or a seat's", Role.LINK, Role.DEVICE, Role.ORGANISER, Role.PROGRAM, Role.TODO),
        HOLDER_OR_HOST(
                "a member's token, a seat's, or the host key",
                Role.HOST,
                Role.LINK,
                Role.DEVICE,
                Role.ORGANISER,
                Role.PROGRAM,
                Role.TODO),
        /** Joining ends the link, so a repeat of the request comes with a dead one. */
        NEWCOMER(
                "a seat's main token, a key or an invitation. A member adds a seat at /v1/me/seats",
                Role.LINK,
                Role.INVITATION,
                Role.DEAD),
        SIGN_IN("the token of a sign-in link", Role.SIGN_IN),
        /** As for a {@link #NEWCOMER}, a repeat comes with a dead one. */
        NEW_DEVICE("the token of a sign-in link", Role.SIGN_IN, Role.DEAD),
        INVITATION("an invitation's token", Role.INVITATION),
        PUBLIC("no token");

        final String takes;
        private final ImmutableSet<Role> roles;

        Who(String takes, Role... roles) {
            this.takes = takes;
            this.roles = ImmutableSet.copyOf(roles);
        }

        boolean admits(Role role) {
            return roles.contains(role);
        }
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
        /** For a route that strangers can reach. */
        SMALL(16L << 10, "This route's body may have 16 KB at most."),
        USUAL(2L << 20, "A body may have 2 MB at most."),
        PICTURE(PictureFile.MOST_BYTES, PictureFile.LIMIT),
        /** It goes to a file, and only the host or an organiser may send one. A game has no limit, so this is more than a disk would hold of one. */
        ARCHIVE(1L << 40, "An archive may have 1 TB at most.");

        final long bytes;
        final String refusal;

        BodyLimit(long bytes, String refusal) {
            this.bytes = bytes;
            this.refusal = refusal;
        }
    }
}
