package muster.infra.notices;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The words of one mail. No link in it opens a seat. */
record MailText(String subject, String body, String stopLink) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("EEEE d MMMM yyyy 'at' HH:mm VV", Locale.ENGLISH);

    static MailText of(Notice notice, String publicUrl, String secret) {
        String stop = publicUrl + "/mail/stop?token=" + secret;
        if (notice.type() == Notice.Type.CONFIRMATION) {
            // It may go to a stranger, so it carries no word that a player chose.
            return new MailText(
                    "Confirm your notices from Muster",
                    """
                    A player in a wargame on a Muster server has asked for its notices
                    to be sent to this address.

                    If that was you, open this link within %d days and press Confirm:
                    %s

                    If it wasn't, do nothing. No notices come unless you confirm.
                    To refuse further requests like this one:
                    %s
                    """.formatted(
                            MailConsent.TIME_TO_CONFIRM.toDays(), publicUrl + "/mail/confirm?token=" + secret, stop),
                    stop);
        }
        String who = Notice.oneLine(notice.seatName());
        String lead = switch (notice.type()) {
            case DEADLINE_NEAR -> "Deadline near: ";
            case DEADLINE_MOVED -> "New deadline: ";
            default -> "";
        };
        DateTimeFormatter times = TIME.withZone(zone(notice.data().timeZone()));
        return new MailText(
                lead + notice.headline(MailText::title, who),
                """
                %s

                Open the game on a device that holds your seat:
                %s

                To stop these mails:
                %s
                """.formatted(
                                notice.text(MailText::title, who, Notice::oneLine, times::format),
                                notice.link(publicUrl),
                                stop),
                stop);
    }

    /** These quotation marks aren't ASCII, so the subject is always encoded, and no name can pass for an encoded word. */
    private static String title(String name) {
        return "“" + Notice.oneLine(name) + "”";
    }

    /** The server that stored the notice may know a zone that this one doesn't. */
    private static ZoneId zone(@Nullable String name) {
        return ZoneId.of(name != null && ZoneId.getAvailableZoneIds().contains(name) ? name : "UTC");
    }
}
