package muster.campaign.state.lists;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out of a line what the books and blogs print around a list, whose numbers would pass for counts. */
final class Boilerplate {
    private static final Pattern MARKUP = Pattern.compile("\\*\\*|__|`|^\\h*+#{1,6}\\h");
    private static final Pattern BULLET =
            Pattern.compile("^\\h*+(?:[-*•·◦▪–—>]++|\\(?(?:\\d{1,2}|[a-z])[.)](?=\\h))\\h*+");
    private static final Pattern LIST_NUMBER = Pattern.compile(
            "\\b(?:Book\\h++)?(?:I{1,3}|IV)\\h*+[/.-]\\h*+\\d++[a-z]?\\b(?:,\\h*+\\d++[a-z]?(?=\\h*+(?:[,;.)]|$))){0,40}+"
                    + "|(?i:\\b(?:DBA|HotT|version|v)\\h*+v?\\d(?:\\.\\d\\+?|\\b(?!\\h*+[x*])))"
                    // "Army 2" is a label only if the 2 can't be the count of what follows.
                    + "|(?i:\\b(?:book|list|army|page)\\h*+(?:no\\.?|#)?\\h*+\\d{1,3}+(?:[./]\\d{1,3}+)?+(?:\\h?[a-w])?(?=\\h*+(?:$|[-–:,;.()])))");
    private static final Pattern DATES = Pattern.compile(
            "(?i)\\b(?:\\d{3,4}+\\h*+[-–]\\h*+\\d{1,4}+|\\d{1,2}+\\h*+[-–]\\h*+\\d{1,4}+(?=\\h*+(?:BC|AD|CE)))(?:\\h*+(?:BCE?|AD|CE))?\\b"
                    + "|\\b(?:AD\\h*+\\d{1,4}+(?:\\h*+[-–]\\h*+\\d{2,4}+)?|\\d{1,4}+\\h*+(?:BCE?|AD|CE)(?:\\h*+[-–]\\h*+\\d{2,4}+(?:\\h*+(?:BCE?|AD|CE))?)?)\\b");
    private static final Pattern DAYS = Pattern.compile(
            "\\b(?:\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4})(?:[T\\h]\\d\\d:\\d\\d(?::\\d\\d)?Z?)?");
    private static final Pattern FACTS =
            Pattern.compile("(?i)\\b(?:aggression(?:\\h++(?:factor|rating))?|agg?r?)\\b[\\h:=.,]*+\\d\\b");

    /** These run to the line's end, unless a list goes on there. */
    private static final Pattern REFERENCES = Pattern.compile("(?i)\\b(?:enemies|allies|references?|sources?)\\h*+:");

    private static final Pattern ALTERNATIVES = Pattern.compile("(?i)\\b(?:alternatives?|alternatively|options)\\h*+:");
    private static final Pattern ENTRY = Pattern.compile("\\d\\h*+[xX*]|\\d\\h?[A-Z][A-Za-z]{1,2}\\b");
    private static final Pattern FANTASY = Pattern.compile("(?i)\\bhordes of the things\\b|\\bHotT\\b");

    private final Findings findings;
    private boolean listHasBegun;

    Boilerplate(Findings findings) {
        this.findings = findings;
    }

    String without(String line) {
        findings.inArmyPoints |= FANTASY.matcher(line).find();
        String bare = BULLET.matcher(MARKUP.matcher(line).replaceAll("")).replaceFirst("");
        Matcher references = REFERENCES.matcher(bare);
        if (references.find()
                && !ENTRY.matcher(undated(bare.substring(references.end()))).find()) {
            bare = upTo(references.start(), bare);
        }
        Matcher alternatives = ALTERNATIVES.matcher(bare);
        if (alternatives.find()
                && (listHasBegun
                        || ENTRY.matcher(bare.substring(0, alternatives.start()))
                                .find())) {
            bare = upTo(alternatives.start(), bare);
        }
        bare = FACTS.matcher(undated(bare)).replaceAll(" ");
        listHasBegun |= ENTRY.matcher(bare).find();
        return bare;
    }

    private String upTo(int end, String line) {
        findings.passOver(line.substring(end));
        return line.substring(0, end);
    }

    private static String undated(String line) {
        return DATES.matcher(
                        LIST_NUMBER.matcher(DAYS.matcher(line).replaceAll(" ")).replaceAll(" "))
                .replaceAll(" ");
    }
}
