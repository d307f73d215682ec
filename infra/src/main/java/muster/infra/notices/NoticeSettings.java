package muster.infra.notices;

import muster.game.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What the host has said about notices.
 *
 * @param publicUrl the base of the links in mails. It never comes from a request, whose sender could name any host
 */
public record NoticeSettings(
        boolean allowPrivateWebhooks,
        String publicUrl,
        @Nullable SmtpServer smtp) {
    /** For a tool that delivers nothing. */
    public static final NoticeSettings DEFAULT = new NoticeSettings(false, "http://localhost", null);

    void requireMail() {
        Refusal.unless(
                smtp != null,
                "no-mail-server",
                "This server sends no e-mail. Its host can name a mail server with --smtp.");
    }
}
