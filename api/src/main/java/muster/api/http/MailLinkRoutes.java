package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.html.HtmlEscapers;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Refusal;
import muster.infra.notices.MailConsent;
import muster.infra.notices.Subscriptions.SubscriptionState;
import org.jspecify.annotations.Nullable;

/**
 * The pages that a mail's links open. They need no seat and no script.
 * Mail scanners follow links, so a GET only shows a button, and a POST acts.
 */
@Controller("/mail")
@Policy(who = Policy.Who.PUBLIC)
final class MailLinkRoutes extends Routes {
    private static final String POLICY =
            "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="color-scheme" content="light dark">
            <meta name="robots" content="noindex">
            <title>%1$s · Muster</title>
            <link rel="icon" href="../console/icon.svg">
            <link rel="stylesheet" href="../console/styles/base.css">
            </head>
            <body><main class="narrow"><h1>%1$s</h1><div class="card"><p>%2$s</p>%3$s</div></main></body>
            </html>
            """;

    @Get("/confirm")
    HttpResponse<?> askToConfirm(HttpRequest<?> request) {
        return reply(services.mailConsent.find(token(request)), MailLinkRoutes::confirmPage);
    }

    @Post("/confirm")
    HttpResponse<?> confirm(HttpRequest<?> request) {
        return reply(services.mailConsent.confirm(token(request)), MailLinkRoutes::confirmPage);
    }

    @Get("/stop")
    HttpResponse<?> askToStop(HttpRequest<?> request) {
        return reply(services.mailConsent.find(token(request)), MailLinkRoutes::stopPage);
    }

    /** Also RFC 8058's one click, which a mail program posts itself. */
    @Post("/stop")
    HttpResponse<?> stop(HttpRequest<?> request) {
        return reply(services.mailConsent.stop(token(request)), MailLinkRoutes::stopPage);
    }

    @Get("/sign-in")
    HttpResponse<?> offerSignIn(HttpRequest<?> request) {
        return reply(
                membersLink(request),
                link -> new Page(
                        HttpStatus.OK,
                        "Sign in",
                        "Mail " + link.address() + " a new link that signs “" + link.name() + "” in?",
                        "Mail it"));
    }

    @Post("/sign-in")
    HttpResponse<?> mailSignIn(HttpRequest<?> request) {
        return reply(membersLink(request), link -> {
            try {
                services.mailSignIns.again(link);
                return new Page(HttpStatus.OK, "A new link is on its way", "Look in " + link.address() + ".", null);
            } catch (Refusal tooMany) {
                return new Page(
                        HttpStatus.UNPROCESSABLE_ENTITY, "Too many links", String.valueOf(tooMany.getMessage()), null);
            }
        });
    }

    private Optional<MailConsent.Link> membersLink(HttpRequest<?> request) {
        return services.mailConsent
                .find(token(request))
                .filter(link -> link.seat() == null && link.state() == SubscriptionState.ACTIVE);
    }

    /** Mail programs add parameters of their own to a link, so others are passed over. */
    private static String token(HttpRequest<?> request) {
        return requireNonNullElse(request.getParameters().get("token"), "");
    }

    private record Page(
            HttpStatus status,
            String title,
            String text,
            @Nullable String button) {}

    private static Page confirmPage(MailConsent.Link link) {
        return switch (link.state()) {
            case UNCONFIRMED ->
                link.expired()
                        ? new Page(
                                HttpStatus.GONE,
                                "This link has expired",
                                link.seat() == null
                                        ? "Ask for another mail: tap your name on Muster's front page."
                                        : "Ask for another mail at the game's Desk.",
                                null)
                        : new Page(
                                HttpStatus.OK,
                                "Confirm your address",
                                "Send " + notices(link) + " to " + link.address() + "?",
                                "Confirm");
            case ACTIVE ->
                new Page(
                        HttpStatus.OK,
                        "Your address is confirmed",
                        link.address() + " now gets " + notices(link) + ". Each mail has a link that stops them.",
                        null);
            case STOPPED, REJECTED -> stopped(HttpStatus.GONE, link);
        };
    }

    private static Page stopPage(MailConsent.Link link) {
        return switch (link.state()) {
            case UNCONFIRMED ->
                new Page(
                        HttpStatus.OK,
                        "Refuse these requests",
                        "No game on this server will be able to ask " + link.address() + " again for 30 days.",
                        "Refuse them");
            case ACTIVE ->
                new Page(
                        HttpStatus.OK,
                        "Stop these mails",
                        "Stop sending " + notices(link) + " to " + link.address() + "?",
                        "Stop them");
            case STOPPED, REJECTED -> stopped(HttpStatus.OK, link);
        };
    }

    private static Page stopped(HttpStatus status, MailConsent.Link link) {
        return new Page(
                status,
                "The mails are stopped",
                link.address()
                        + (link.seat() == null ? " gets no notices or sign-in links for “" : " gets no notices of “")
                        + link.name() + "”.",
                null);
    }

    private static String notices(MailConsent.Link link) {
        return link.seat() == null
                ? "the notices and sign-in links of the member “" + link.name() + "”"
                : "the notices of “" + link.name() + "” for the seat “" + link.seat() + "”";
    }

    private static HttpResponse<?> reply(Optional<MailConsent.Link> link, Function<MailConsent.Link, Page> pages) {
        Page page = link.map(pages)
                .orElse(new Page(
                        HttpStatus.NOT_FOUND,
                        "This link is no longer in use",
                        "The address has been removed, or asked again, or its seat has a new link. If you have a newer mail, use the link in that.",
                        null));
        String form = page.button() == null
                ? ""
                : "<form method=\"post\" class=\"send\"><button class=\"primary\">" + page.button()
                        + "</button></form>";
        String html = PAGE.formatted(page.title(), HtmlEscapers.htmlEscaper().escape(page.text()), form);
        return Replies.page(
                HttpResponse.status(page.status()).body(html.getBytes(UTF_8)).contentType("text/html; charset=utf-8"),
                "no-store",
                POLICY);
    }
}
