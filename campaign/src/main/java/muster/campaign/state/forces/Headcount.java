package muster.campaign.state.forces;

/** How many forces of one kind there are, and their elements. */
public record Headcount(int forces, int elements) {
    static final Headcount NONE = new Headcount(0, 0);

    static Headcount of(Force force) {
        return new Headcount(1, force instanceof Army army ? army.roster().size() : 0);
    }

    Headcount plus(Headcount other) {
        return new Headcount(forces + other.forces, elements + other.elements);
    }

    Headcount minus(Headcount other) {
        return new Headcount(forces - other.forces, elements - other.elements);
    }
}
