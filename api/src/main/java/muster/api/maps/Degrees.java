package muster.api.maps;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Latitudes and longitudes, as decimals or in degrees, minutes and seconds, with a sign or a point of the compass. */
final class Degrees {
    private static final int LONGEST = 100;
    private static final String NUMBER = "(\\d{1,4}(?:[.,]\\d+)?|[.,]\\d+)";
    private static final Pattern ANGLE = Pattern.compile("([NSEW])? ?([+-])? ?" + NUMBER + " ?[°:]?(?: ?(?<=[°: ])"
            + NUMBER + " ?[':]?(?: ?(?<=[': ])" + NUMBER + " ?\"?)?)? ?([NSEW])?");
    private static final Pattern SCIENTIFIC = Pattern.compile("[+-]?\\d([.,]\\d+)?E[+-]\\d{1,2}");
    private static final Pattern WKT = Pattern.compile("POINT ?Z? ?\\( ?(\\S+) (\\S+)( \\S+)? ?\\)");

    /** @param compass N, S, E or W, or empty */
    private record Angle(double degrees, String compass) {
        boolean eastWest() {
            return compass.matches("[EW]");
        }

        boolean northSouth() {
            return compass.matches("[NS]");
        }
    }

    record Position(double lat, double lon) {}

    private Degrees() {}

    /** A heading such as "Longitude (°W)" gives the side of the cells that name none. */
    static double read(String cell, boolean latitude, String heading) {
        Angle angle = angle(plain(cell))
                .orElseThrow(() -> Findings.refusal(Names.quoted(cell) + " is not a "
                        + (latitude
                                ? "latitude. Write it like 41.89, -33.9 or 41°53'N."
                                : "longitude. Write it like 12.48, -6.29 or 6°17'W.")));
        String words = " " + Names.fold(heading) + " ";
        if (angle.compass().isEmpty()
                && words.matches(latitude ? ".* s(outh)? .*" : ".* w(est)? .*")
                && !words.matches(".* (n|north|e|east) .*")) {
            Findings.require(
                    angle.degrees() >= 0,
                    Names.quoted(cell) + " under " + Names.quoted(heading)
                            + " could lie on either side. Write N, S, E or W after it.");
            angle = new Angle(-angle.degrees(), "");
        }
        return checked(angle, latitude, cell);
    }

    /** Both in one cell. Points of the compass and WKT's {@code POINT (lon lat)} say their own order. */
    static Position pair(String cell, boolean latitudeFirst) {
        Matcher point = WKT.matcher(plain(cell));
        boolean wkt = point.matches();
        String text = wkt ? point.group(1) + " " + point.group(2) : plain(cell).replaceAll("^[(\\[] ?| ?[)\\]]$", "");
        Set<List<Angle>> readings = new HashSet<>();
        for (Matcher gap = Pattern.compile(" ?[,;/] ?| ").matcher(text); gap.find(); ) {
            Optional<Angle> second = angle(text.substring(gap.end()));
            angle(text.substring(0, gap.start()))
                    .ifPresent(first -> second.ifPresent(other -> readings.add(List.of(first, other))));
        }
        Findings.require(
                readings.size() == 1,
                Names.quoted(cell) + " is not plainly a latitude and a longitude. Write them like 41.89, 12.48.");
        List<Angle> both = readings.iterator().next();
        int lat = both.get(0).northSouth() || both.get(1).eastWest()
                ? 0
                : both.get(0).eastWest() || both.get(1).northSouth() || wkt || !latitudeFirst ? 1 : 0;
        return new Position(checked(both.get(lat), true, cell), checked(both.get(1 - lat), false, cell));
    }

    private static double checked(Angle angle, boolean latitude, String cell) {
        String what = latitude ? "latitude" : "longitude";
        Findings.require(
                latitude ? !angle.eastWest() : !angle.northSouth(),
                "The " + what + " in " + Names.quoted(cell) + " is marked " + angle.compass()
                        + ". Are latitude and longitude the wrong way round?");
        double size = Math.abs(angle.degrees());
        Findings.require(
                size <= (latitude ? 90 : 180),
                "The " + what + " in " + Names.quoted(cell) + " is beyond " + (latitude ? 90 : 180) + " degrees. "
                        + (size <= 180
                                ? "Are latitude and longitude the wrong way round?"
                                : "Has it lost its decimal point? If these aren't degrees, take the columns as x and y."));
        return Math.round(angle.degrees() * 1e6) / 1e6;
    }

    private static String plain(String cell) {
        return cell.length() > LONGEST
                ? ""
                : Names.tidy(cell)
                        .toUpperCase(Locale.ROOT)
                        .replaceAll("[−–‐]", "-")
                        .replaceAll("[º˚]| ?DEG(REES)?", "°")
                        .replaceAll("[′’‘´]", "'")
                        .replaceAll("[″”“]|''", "\"")
                        .replaceAll("([NS])(?:ORTH|OUTH)|([EW])(?:AST|EST)", "$1$2");
    }

    private static Optional<Angle> angle(String text) {
        if (SCIENTIFIC.matcher(text).matches()) {
            return Optional.of(new Angle(number(text), ""));
        }
        Matcher parts = ANGLE.matcher(text);
        if (!parts.matches() || (parts.group(1) != null && parts.group(6) != null)) {
            return Optional.empty();
        }
        double degrees = number(parts.group(3));
        for (int part = 4; part <= 5 && parts.group(part) != null; part++) {
            if (number(parts.group(part)) >= 60 || !parts.group(part - 1).matches("\\d+")) {
                return Optional.empty();
            }
            degrees += number(parts.group(part)) / (part == 4 ? 60 : 3600);
        }
        String compass = requireNonNullElse(parts.group(1), requireNonNullElse(parts.group(6), ""));
        return Optional.of(
                new Angle("-".equals(parts.group(2)) || compass.matches("[SW]") ? -degrees : degrees, compass));
    }

    private static double number(String digits) {
        return Double.parseDouble(digits.replace(',', '.'));
    }
}
