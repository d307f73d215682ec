package muster.infra.markdown;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import muster.campaign.play.gazette.BattleReport;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads a player's Markdown as paragraphs of plain text. Nothing that could run, link or load has a form to be kept in. */
public final class ReportText {
    /** HTML is then read as a paragraph, and so is a line that happens to be indented. */
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of(Heading.class, BlockQuote.class, ListBlock.class, ThematicBreak.class))
            .build();

    /** A node to read, with what it takes from those round it. Or else, with no node, some text to add. */
    private record Pending(
            @Nullable Node node, String text, BattleReport.BlockKind kind, boolean strong, boolean emphasis) {}

    private final List<BattleReport.ReportBlock> blocks = new ArrayList<>();
    private final Set<String> addresses = new HashSet<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private List<BattleReport.ReportSpan> spans = new ArrayList<>();

    private final IdentityHashMap<Node, Integer> itemsRead = new IdentityHashMap<>();
    private int number;

    private ReportText() {}

    /** It keeps its own stack, since a text can nest thousands deep. */
    public static List<BattleReport.ReportBlock> read(String markdown) {
        ReportText reader = new ReportText();
        reader.pending.push(new Pending(PARSER.parse(markdown), "", BattleReport.BlockKind.PARAGRAPH, false, false));
        while (!reader.pending.isEmpty()) {
            reader.take(reader.pending.pop());
        }
        return reader.blocks.stream().filter(block -> !block.spans().isEmpty()).toList();
    }

    /** With no styles, and a line for each paragraph or item. */
    public static String plain(String markdown) {
        return read(markdown).stream()
                .map(block -> (block.kind() == BattleReport.BlockKind.BULLET ? "• " : "")
                        + (block.number() == null ? "" : block.number() + ". ")
                        + block.spans().stream()
                                .map(BattleReport.ReportSpan::text)
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    private void take(Pending next) {
        Node node = next.node();
        add(node == null ? next.text() : literal(node), next);
        if (node == null) {
            return;
        }
        BattleReport.BlockKind kind = kindOf(node, next.kind());
        if (node instanceof ListItem && node.getParent() instanceof OrderedList list) {
            number = requireNonNullElse(list.getMarkerStartNumber(), 1) + itemsRead.merge(list, 1, Integer::sum) - 1;
        }
        if (node instanceof Paragraph || node instanceof Heading) {
            begin(kind);
        }
        // A line such as "[Hannibal]: Charge!" defines a link, and would vanish if nothing used it.
        if (node instanceof LinkReferenceDefinition line && !addresses.contains(line.getDestination())) {
            begin(kind);
            add(
                    ("[" + line.getLabel() + "]: " + line.getDestination() + " "
                                    + requireNonNullElse(line.getTitle(), ""))
                            .strip(),
                    next);
        }
        String address = node instanceof Link link
                ? link.getDestination()
                : node instanceof Image image ? image.getDestination() : "";
        boolean spelt = node.getFirstChild() instanceof Text label && address.endsWith(label.getLiteral());
        // Once only, or many references to one long address would make a short text huge.
        if (!address.isEmpty() && !spelt && addresses.add(address)) {
            pending.push(new Pending(null, " (" + address + ")", kind, next.strong(), next.emphasis()));
        }
        for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
            pending.push(new Pending(
                    child,
                    "",
                    kind,
                    next.strong() || node instanceof StrongEmphasis,
                    next.emphasis() || node instanceof Emphasis));
        }
    }

    private void begin(BattleReport.BlockKind kind) {
        spans = new ArrayList<>();
        blocks.add(new BattleReport.ReportBlock(kind, kind == BattleReport.BlockKind.NUMBERED ? number : null, spans));
    }

    private static BattleReport.BlockKind kindOf(Node node, BattleReport.BlockKind outer) {
        // An item's second paragraph is not another item.
        if (node instanceof Paragraph && node.getParent() instanceof ListItem && node.getPrevious() != null) {
            return BattleReport.BlockKind.PARAGRAPH;
        }
        if (node instanceof ListBlock) {
            return node instanceof OrderedList ? BattleReport.BlockKind.NUMBERED : BattleReport.BlockKind.BULLET;
        }
        return node instanceof Heading
                ? BattleReport.BlockKind.HEADING
                : node instanceof BlockQuote ? BattleReport.BlockKind.QUOTE : outer;
    }

    /** A line break is kept, as someone who types on a phone expects. */
    private static String literal(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof HtmlInline html) {
            return html.getLiteral();
        }
        return node instanceof SoftLineBreak || node instanceof HardLineBreak ? "\n" : "";
    }

    private void add(String text, Pending style) {
        if (text.isEmpty()) {
            return;
        }
        int last = spans.size() - 1;
        boolean joins = last >= 0
                && spans.get(last).strong() == style.strong()
                && spans.get(last).emphasis() == style.emphasis();
        spans.add(new BattleReport.ReportSpan(
                joins ? spans.remove(last).text() + text : text, style.strong(), style.emphasis()));
    }
}
