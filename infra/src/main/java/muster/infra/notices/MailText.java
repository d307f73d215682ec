package muster.infra.notices;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The words of one mail. No link in it opens a seat. */
record MailText(String subject, String body, String stopLink) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "EEEE d MMMM yyyy 'at' HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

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
        // These quotation marks aren't ASCII, so the subject is always encoded, and no name can pass for an encoded
        // word.
        String title = "“" + Notice.oneLine(notice.data().name()) + "”";
        String who = Notice.oneLine(notice.seatName());
        return new MailText(
                (notice.type() == Notice.Type.DEADLINE_NEAR ? "Deadline near: " : "") + notice.headline(title, who),
                """
                %s

                Open the game on a device that holds your seat:
                %s

                To stop these mails:
                %s
                """.formatted(
                                notice.text(title, who, TIME::format, Notice::oneLine),
                                publicUrl + "/#/" + notice.data().kind() + "s/"
                                        + notice.data().game(),
                                stop),
                stop);
    }
}
