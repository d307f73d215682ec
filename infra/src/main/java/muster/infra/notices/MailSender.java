package muster.infra.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.time.Clock;
import java.util.Date;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import muster.battle.result.Result;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands a notice to the host's SMTP server, as plain text. */
final class MailSender implements Sender {
    private static final Logger LOG = LoggerFactory.getLogger(MailSender.class);
    private static final String TIMEOUT_MILLIS = "15000";

    private final SmtpServer server;
    private final String publicUrl;
    private final Clock clock;

    /** Each trouble is logged once, until a mail gets through. */
    private final Set<String> logged = ConcurrentHashMap.newKeySet();

    private final Session session;

    MailSender(SmtpServer server, String publicUrl, Clock clock) {
        this.server = server;
        this.publicUrl = publicUrl;
        this.clock = clock;
        Properties settings = new Properties();
        String starttls = String.valueOf(server.security() == SmtpServer.Security.STARTTLS);
        settings.setProperty("mail.smtp.host", server.host());
        settings.setProperty("mail.smtp.port", String.valueOf(server.port()));
        settings.setProperty("mail.smtp.localhost", server.domain());
        settings.setProperty("mail.smtp.ssl.enable", String.valueOf(server.security() == SmtpServer.Security.TLS));
        settings.setProperty("mail.smtp.ssl.checkserveridentity", "true");
        settings.setProperty("mail.smtp.starttls.enable", starttls);
        settings.setProperty("mail.smtp.starttls.required", starttls);
        settings.setProperty("mail.smtp.connectiontimeout", TIMEOUT_MILLIS);
        settings.setProperty("mail.smtp.timeout", TIMEOUT_MILLIS);
        // A goodbye that fails must not make a delivered mail count as failed.
        settings.setProperty("mail.smtp.quitwait", "false");
        session = Session.getInstance(settings);
    }

    @Override
    public Result send(Delivery delivery) {
        try (Transport transport = session.getTransport("smtp")) {
            MimeMessage message = message(delivery);
            transport.connect(server.user(), server.password());
            transport.sendMessage(message, message.getAllRecipients());
            logged.clear();
            return new Delivered();
        } catch (MessagingException e) {
            return result(e, delivery);
        }
    }

    private MimeMessage message(Delivery delivery) throws MessagingException {
        MailText text = MailText.of(delivery.message(), publicUrl, delivery.secret());
        MimeMessage message = new MimeMessage(session) {
            /** The same at each attempt, so that a mailbox can drop a repeat. */
            @Override
            protected void updateMessageID() throws MessagingException {
                setHeader("Message-ID", "<" + delivery.id() + "@" + server.domain() + ">");
            }
        };
        message.setFrom(server.from());
        message.setRecipient(MimeMessage.RecipientType.TO, new InternetAddress(delivery.address()));
        message.setSentDate(Date.from(clock.instant()));
        message.setSubject(text.subject(), UTF_8.name());
        message.setText(text.body(), UTF_8.name());
        message.setHeader("Auto-Submitted", "auto-generated");
        message.setHeader("List-Unsubscribe", "<" + text.stopLink() + ">");
        message.setHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
        message.saveChanges();
        return message;
    }

    private Result result(MessagingException failure, Delivery delivery) {
        Exception cause = requireNonNullElse(failure.getNextException(), failure);
        String message = String.valueOf(cause.getMessage());
        if (failure instanceof AuthenticationFailedException) {
            return hostsTrouble("refused Muster's login", "");
        }
        // A refused greeting is quoted at the end of the library's own message.
        SmtpReply reply = SmtpReply.read(message.replaceFirst("^Got bad greeting.*?response: ", ""))
                .orElse(null);
        if (reply != null) {
            Optional<Result> recipients =
                    cause instanceof SMTPAddressFailedException ? reply.recipientsFault() : Optional.empty();
            return recipients.orElseGet(() -> hostsTrouble(
                    (reply.code().startsWith("4") ? "put the mail off with " : "refused the mail with ")
                            + reply.codes(),
                    " It said: " + fitToLog(reply.words(), delivery)));
        }
        if (message.contains("STARTTLS is required")) {
            return hostsTrouble("doesn't offer STARTTLS", "");
        }
        return hostsTrouble(
                cause instanceof SSLException
                        ? "has a certificate that isn't trusted, or doesn't speak TLS there"
                        : "could not be reached",
                "");
    }

    /** A reply may quote the login, the recipient's name or a link in the mail. */
    private String fitToLog(String words, Delivery delivery) {
        String recipient = delivery.address().replaceFirst("@.*", "");
        String token = delivery.message() instanceof Message.SignIn signIn ? signIn.token() : null;
        String secrets = Stream.of(server.password(), server.user(), delivery.secret(), token, recipient)
                .filter(secret -> secret != null && !secret.isEmpty())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        return Notice.oneLine(words.replaceAll("(?i)(?<!\\w)(" + secrets + ")(?!\\w)", "…"));
    }

    /** Only the host reads the {@code detail}. */
    private Failed hostsTrouble(String what, String detail) {
        if (logged.add(what)) {
            LOG.warn("The mail server ({}) {}. Mails wait, and will be tried again.{}", server, what, detail);
        }
        return new Failed("The host's mail server " + what + ". Tell the host.");
    }
}
