package muster.infra.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.rometools.rome.feed.atom.Category;
import com.rometools.rome.feed.atom.Content;
import com.rometools.rome.feed.atom.Entry;
import com.rometools.rome.feed.atom.Feed;
import com.rometools.rome.feed.atom.Link;
import com.rometools.rome.feed.atom.Person;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.WireFeedOutput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import org.jdom2.Verifier;
import org.jdom2.output.XMLOutputter;

/**
 * A game's feed as an Atom document. It has no link to itself, since a reader that took that for the feed's address would
 * lose its token.
 *
 * @param base of its links to the console
 */
public record AtomFeed(GameRef<?> game, String title, String base) {
    public static final String TYPE = "application/atom+xml";

    /** Takes the items oldest first, and lists them newest first. */
    public byte[] of(List<FeedItem> items) {
        List<Entry> entries = new ArrayList<>();
        items.forEach(item -> entries.add(0, entry(item)));
        Person author = new Person();
        author.setName("Muster");
        Feed feed = new Feed("atom_1.0");
        feed.setId(id());
        feed.setTitleEx(text(title));
        feed.setAuthors(List.of(author));
        feed.setAlternateLinks(linkTo(game.id()));
        feed.setUpdated(
                entries.isEmpty() ? Date.from(Instant.EPOCH) : entries.get(0).getUpdated());
        feed.setEntries(entries);
        try {
            // ROME's own output would run a text's lines together.
            return new XMLOutputter()
                    .outputString(new WireFeedOutput().outputJDom(feed))
                    .getBytes(UTF_8);
        } catch (FeedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** It doesn't name the server, so a reader shows nothing twice when that moves. */
    private String id() {
        return "urn:muster:feed:" + game.id();
    }

    private Entry entry(FeedItem item) {
        Category category = new Category();
        category.setTerm(Words.of(item.type()));
        Entry entry = new Entry();
        Instant time = Instant.parse(item.time());
        // After a backup is restored, a new item may have the id of one that the reader has seen.
        entry.setId(id() + ":" + item.id() + ":" + time.getEpochSecond());
        entry.setTitleEx(text(item.title()));
        entry.setContents(List.of(text(item.text())));
        entry.setUpdated(Date.from(time));
        entry.setCategories(List.of(category));
        entry.setAlternateLinks(linkTo(requireNonNullElse(item.battle(), game.id())));
        return entry;
    }

    private List<Link> linkTo(String id) {
        Link link = new Link();
        link.setHref(base + "/#/" + game.member(id).kind().name() + "s/" + id);
        return List.of(link);
    }

    /** XML can't hold most control characters even as references, so each becomes the replacement character. */
    private static Content text(String value) {
        StringBuilder legal = new StringBuilder();
        value.codePoints().forEach(point -> legal.appendCodePoint(Verifier.isXMLCharacter(point) ? point : 0xFFFD));
        Content content = new Content();
        content.setType(Content.TEXT);
        content.setValue(legal.toString());
        return content;
    }
}
