package muster.game.form;

/** An identifier with a type of its own. In JSON it is a plain string. */
public interface Id extends Comparable<Id> {
    String value();

    @Override
    default int compareTo(Id other) {
        return value().compareTo(other.value());
    }
}
