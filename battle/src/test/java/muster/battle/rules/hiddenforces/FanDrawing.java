package muster.battle.rules.hiddenforces;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.operational.Hex;
import muster.battle.operational.HexArea;
import muster.battle.operational.MapEdge;

/** Draws the manual's picture of the fan from {@link Fan} itself. */
final class FanDrawing {
    private static final double SCALE = 30;
    private static final HexArea SHEET = new HexArea(new Hex(1, 1), new Hex(15, 11));
    private static final int PANEL = 430;

    private final StringBuilder svg = new StringBuilder();

    private FanDrawing() {}

    static String svg() {
        var drawing = new FanDrawing();
        drawing.add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='450' font-family='sans-serif' font-size='14'>",
                2 * PANEL);
        drawing.add("<title>The fan behind a revealed leader</title>");
        drawing.add("<rect width='%d' height='450' fill='#ffffff'/>", 2 * PANEL);
        drawing.panel(0, "north", march(new Hex(8, 11), 0, 9));
        drawing.panel(PANEL, "north-east", march(new Hex(3, 8), 1, 9));
        drawing.key(30, "#1f4e79", "the leader");
        drawing.key(190, "#bcd7f0", "the fan: up to 10 units");
        drawing.key(430, "#f6cf8d", "his path behind the fan: the column");
        drawing.add("</svg>");
        return drawing.svg.toString();
    }

    private static List<Hex> march(Hex from, int direction, int steps) {
        return Stream.iterate(from, hex -> hex.neighbours().get(direction))
                .limit(steps + 1L)
                .toList();
    }

    private void panel(int left, String heading, List<Hex> path) {
        var fan = Fan.behind(path, MapEdge.SOUTH);
        add("<g transform='translate(%d,20)'>", left);
        add(
                "<text x='20' y='0' fill='#222222'>Last step to the %s: %d hexes</text>",
                heading, fan.hexes().size());
        for (var hex : SHEET.hexes()) {
            var fill = hex.equals(fan.apex())
                    ? "#1f4e79"
                    : fan.contains(hex) ? "#bcd7f0" : path.contains(hex) ? "#f6cf8d" : "#f7f7f7";
            add("<polygon points='%s' fill='%s' stroke='#aaaaaa'/>", corners(hex.east(), hex.south()), fill);
        }
        double half = Fan.WIDTH / 2.0;
        double near = half / Fan.SPREAD;
        double far = Fan.DEPTH - near;
        add(
                "<polygon points='%s %s %s %s %s %s' fill='none' stroke='#1f4e79' stroke-width='2'/>",
                behind(fan, 0, 0),
                behind(fan, near, half),
                behind(fan, far, half),
                behind(fan, Fan.DEPTH, 0),
                behind(fan, far, -half),
                behind(fan, near, -half));
        add(
                "<polyline points='%s' fill='none' stroke='#a85c00' stroke-width='2' stroke-dasharray='4,4'/>",
                path.stream().map(hex -> point(hex.east(), hex.south())).collect(Collectors.joining(" ")));
        add("</g>");
    }

    private void key(int left, String fill, String label) {
        add("<polygon points='%s' fill='%s' stroke='#aaaaaa'/>", corners(left / SCALE, 14), fill);
        add("<text x='%d' y='425' fill='#222222'>%s</text>", left + 24, label);
    }

    private static String behind(Fan fan, double d, double s) {
        return point(
                fan.apex().east() + d * fan.east() + s * fan.south(),
                fan.apex().south() + d * fan.south() - s * fan.east());
    }

    private static String corners(double east, double south) {
        return IntStream.range(0, 6)
                .mapToObj(i -> point(
                        east + StrictMath.cos(i * Math.PI / 3) / Math.sqrt(3),
                        south + StrictMath.sin(i * Math.PI / 3) / Math.sqrt(3)))
                .collect(Collectors.joining(" "));
    }

    private static String point(double east, double south) {
        return String.format(Locale.ROOT, "%.1f,%.1f", east * SCALE, south * SCALE);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String line, Object... values) {
        svg.append(String.format(Locale.ROOT, line, values).replace('\'', '"')).append('\n');
    }
}
