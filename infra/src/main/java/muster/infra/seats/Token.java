package muster.infra.seats;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import muster.infra.db.Database;
import org.jspecify.annotations.Nullable;

/**
 * A token, as it is stored.
 *
 * @param id names it in lists, and opens nothing
 * @param holder empty for an invitation
 * @param game of a link or an invitation
 * @param member the holder, if he has a name
 */
public record Token(
        String hash,
        String id,
        TokenKind kind,
        Scope scope,
        @Nullable Instant expires,
        String holder,
        @Nullable String game,
        @Nullable Member member) {
    public enum TokenKind {
        /** A seat's main token, or one of its keys. */
        LINK,
        DEVICE,
        PROGRAM,
        SIGN_IN,
        INVITATION
    }

    static Token of(String hash, ResultSet row) throws SQLException {
        TokenKind kind = Database.word(row, "kind", TokenKind.class).orElseThrow();
        String holder = requireNonNullElse(row.getString("holder"), "");
        String name = row.getString("member");
        return new Token(
                hash,
                row.getString("id"),
                kind,
                kind == TokenKind.PROGRAM ? Collections.max(scopes(row)) : Scope.PLAY,
                Database.time(row, "expires_at"),
                holder,
                row.getString("made_for"),
                name == null ? null : new Member(holder, name, row.getBoolean("organiser")));
    }

    /** From a program's row. */
    public static List<Scope> scopes(ResultSet row) throws SQLException {
        return Stream.of(row.getString("grants").split(","))
                .map(word -> Scope.valueOf(word.toUpperCase(Locale.ROOT)))
                .toList();
    }

    public boolean expiredAt(Instant now) {
        return expires != null && !expires.isAfter(now);
    }

    public Member requireMember() {
        return requireNonNull(member);
    }
}
