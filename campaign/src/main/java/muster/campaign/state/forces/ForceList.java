package muster.campaign.state.forces;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;
import muster.campaign.state.map.PlaceId;

/** An immutable list of forces that finds one by id, or those in a place, without a walk. A round does both for every order. */
final class ForceList<F extends Force> extends AbstractList<F> implements RandomAccess {
    private final List<F> forces;
    /** Shared by every list that differs only in where its forces are, or how strong. */
    private final Map<ForceId, Integer> positions;

    private final int[] placeHashes;

    private ForceList(List<F> forces, Map<ForceId, Integer> positions, int[] placeHashes) {
        this.forces = forces;
        this.positions = positions;
        this.placeHashes = placeHashes;
    }

    static <F extends Force> ForceList<F> of(List<F> forces) {
        if (forces instanceof ForceList<F> indexed) {
            return indexed;
        }
        Map<ForceId, Integer> positions = new HashMap<>(2 * forces.size());
        int[] placeHashes = new int[forces.size()];
        for (int i = 0; i < placeHashes.length; i++) {
            positions.putIfAbsent(forces.get(i).id(), i);
            placeHashes[i] = forces.get(i).at().hashCode();
        }
        return new ForceList<>(new ArrayList<>(forces), positions, placeHashes);
    }

    Optional<F> find(ForceId id) {
        return Optional.ofNullable(positions.get(id)).map(forces::get);
    }

    List<F> at(PlaceId place) {
        int hash = place.hashCode();
        List<F> present = new ArrayList<>();
        for (int i = 0; i < placeHashes.length; i++) {
            if (placeHashes[i] == hash && forces.get(i).at().equals(place)) {
                present.add(forces.get(i));
            }
        }
        return Collections.unmodifiableList(present);
    }

    /** The change must keep its id. */
    ForceList<F> changing(ForceId id, UnaryOperator<F> change) {
        Integer position = positions.get(id);
        if (position == null) {
            return this;
        }
        List<F> changed = new ArrayList<>(forces);
        changed.set(position, change.apply(forces.get(position)));
        int[] hashes = placeHashes.clone();
        hashes[position] = changed.get(position).at().hashCode();
        return new ForceList<>(changed, positions, hashes);
    }

    @Override
    public F get(int index) {
        return forces.get(index);
    }

    @Override
    public int size() {
        return forces.size();
    }
}
