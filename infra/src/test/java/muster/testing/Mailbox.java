package muster.testing;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.internet.MimeMessage;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.infra.notices.NoticeSettings;
import muster.infra.notices.SmtpServer;

/** An SMTP server of the test's own, on loopback, and what it has been given. */
public final class Mailbox implements AutoCloseable {
    public static final String USER = "club@example.org";
    public static final String PASSWORD = "p@ss:w/rd 100%";

    private final GreenMail smtp;

    public record Mail(MimeMessage message) {
        public String header(String name) {
            return read(() -> message.getHeader(name, ","));
        }

        public String subject() {
            return read(message::getSubject);
        }

        public String body() {
            return read(() -> (String) message.getContent()).replace("\r\n", "\n");
        }

        /** The path and query of its link to that page. */
        public String link(String page) {
            return Pattern.compile("/mail/" + page + "\\?token=\\w+")
                    .matcher(body())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group();
        }

        private static <T> T read(Callable<T> part) {
            try {
                return part.call();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }

    public Mailbox() {
        this(ServerSetup.PROTOCOL_SMTP);
    }

    public Mailbox(String protocol) {
        var setup = new ServerSetup(0, "127.0.0.1", protocol);
        setup.setServerStartupTimeout(60_000);
        smtp = new GreenMail(setup);
        smtp.start();
        smtp.setUser(USER, USER, PASSWORD);
    }

    public String url() {
        var server = smtp.getSmtp() == null ? smtp.getSmtps() : smtp.getSmtp();
        return server.getProtocol() + "://" + USER + "@127.0.0.1:" + server.getPort();
    }

    public static NoticeSettings settings(String url, String password) {
        return new NoticeSettings(
                true, LocalServer.PUBLIC_URL, SmtpServer.parse(url, password, "Our club <muster@example.org>"));
    }

    /** For a server that sends its mail here. */
    public NoticeSettings settings() {
        return settings(url(), PASSWORD);
    }

    /** What has come since this was last called. */
    public List<Mail> take() {
        var mails = Stream.of(smtp.getReceivedMessages()).map(Mail::new).toList();
        return Mail.read(() -> {
            smtp.purgeEmailFromAllMailboxes();
            return mails;
        });
    }

    @Override
    public void close() {
        smtp.stop();
    }
}
