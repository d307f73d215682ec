package muster.infra.notices;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import muster.game.form.Words;
import muster.infra.members.Devices;
import org.jspecify.annotations.Nullable;

/** The words of one mail. Only a sign-in mail has a link that opens a seat. */
record MailText(String subject, String body, String stopLink) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("EEEE d MMMM yyyy 'at' HH:mm VV", Locale.ENGLISH);

    static MailText of(Message message, String publicUrl, String secret) {
        String stop = publicUrl + "/mail/stop?token=" + secret;
        if (message instanceof Message.Confirmation) {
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
        if (message instanceof Message.SignIn signIn) {
            return signIn(signIn, publicUrl, secret, stop);
        }
        if (message instanceof Notice notice) {
            return notice(notice, publicUrl, stop);
        }
        return new MailText("A test notice from Muster", """
                %s

                Open Muster:
                %s/

                To stop these mails:
                %s
                """.formatted(TestNotice.TEXT, publicUrl, stop), stop);
    }

    private static MailText signIn(Message.SignIn signIn, String publicUrl, String secret, String stop) {
        String games = signIn.games().isEmpty() ? "" : ", who plays in " + Words.list(signIn.games(), MailText::title);
        return new MailText(
                "Sign in to Muster as " + title(signIn.member()),
                """
                Someone has asked to sign in as %s%s.

                If that was you, open this link within %d minutes, on the device that
                is to be signed in. It works once:
                %s/#/sign-in?token=%s

                If that link has run out, ask for another here:
                %s/mail/sign-in?token=%s

                If it wasn't you, do nothing. Don't forward this mail: whoever has it
                can play as you.

                To stop all mails to this address, your notices too:
                %s
                """.formatted(
                                title(signIn.member()),
                                games,
                                Devices.TIME_TO_SIGN_IN.toMinutes(),
                                publicUrl,
                                signIn.token(),
                                publicUrl,
                                secret,
                                stop),
                stop);
    }

    private static MailText notice(Notice notice, String publicUrl, String stop) {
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
