package games.iroko.core.search;

import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Scale;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/**
 * The root of a {@link MonteCarlo} search: races the legal moves on the same samples, and drops the
 * slower half in stages. The policy's own move, if there is a policy, runs to the end.
 */
final class Halving {
  /**
   * What is believed before any playout: another move is this much worse than the policy's, give or
   * take the spread. So a few lucky playouts do not outweigh the policy, and many do.
   */
  private static final double USUAL_LEAD = 0.03;

  private static final double USUAL_SPREAD = 0.05;

  /** The same spread for a playout's own beliefs, and what each part of a believed lead adds. */
  private static final double LEAST_SPREAD = 0.015;

  private static final double SPREAD_OF_LEAD = 0.5;

  /** A belief that the playouts contradict by more than so many standard errors is given up. */
  private static final double REFUTED = 3;

  /** The playouts that a belief in the usual move's own chance is worth. */
  private static final int BELIEF_ROUNDS = 4;

  /** A legal move, and its rewards over the rounds that it has run. */
  private static final class Runner {
    final Move move;
    int node;

    /** Its lead over the policy's move, as it is believed before any playout, and how surely. */
    double prior = -USUAL_LEAD;

    double spread = USUAL_SPREAD;
    double latest;
    double sum;
    double squares;
    long rounds;

    /** The squares of its leads over the policy's move. */
    double leadSquares;

    /** By action: the sums of all who ran when it last did. */
    double[] lastSums = new double[0];

    Runner(Move move) {
      this.move = move;
    }
  }

  private final Turn<? extends View> turn;
  private final MonteCarlo.Sampler sampler;
  private final ToDoubleBiFunction<Runner, Simulator> trial;
  private final boolean atRandom;

  /** The usual move's chance as it is believed before any playout, if it is. */
  private final OptionalDouble belief;

  private final Meter meter;
  private final Simulator sample;
  private final Simulator game;
  private final List<Runner> all;

  /** The policy's move, or a random one if the playouts are random. */
  private final Runner usual;

  Halving(Turn<? extends View> turn, MonteCarlo.Sampler sampler, Tree tree, Meter meter) {
    this.turn = turn;
    this.sampler = sampler;
    this.meter = meter;
    sample = turn.view().sample(turn.dice()).simulator();
    game = sample.copy();
    all = Lists.map(turn.view().legalMoves(), Runner::new);
    all.forEach(runner -> runner.node = tree.add(runner.move.id()));
    trial = (runner, board) -> tree.play(runner.node, board);
    atRandom = tree.playsAtRandom();
    usual = all.get(Long.bitCount(sample.legal() & ((1L << tree.playoutMove(sample)) - 1)));
    belief = OptionalDouble.empty();
  }

  Halving(
      Turn<? extends View> turn, MonteCarlo.Sampler sampler, MonteCarlo.Playout own, Meter meter) {
    this.turn = turn;
    this.sampler = sampler;
    this.meter = meter;
    sample = turn.view().sample(turn.dice()).simulator();
    game = sample.copy();
    all = Lists.map(turn.view().legalMoves(), Runner::new);
    trial = (runner, board) -> own.play(board, runner.move.id(), meter::spend);
    atRandom = false;
    usual = Collections.max(all, Comparator.comparingDouble(each -> own.belief(each.move.id())));
    belief = OptionalDouble.of(own.belief(usual.move.id()));
    for (Runner runner : all) {
      runner.prior = own.belief(runner.move.id()) - belief.getAsDouble();
      runner.spread = LEAST_SPREAD - SPREAD_OF_LEAD * runner.prior;
    }
  }

  Decision decide(boolean dropsSlowMoves) {
    List<Runner> racing = new ArrayList<>(all);
    int stages = dropsSlowMoves ? Integer.SIZE - Integer.numberOfLeadingZeros(all.size() - 1) : 1;
    for (int stage = 1; stage <= stages; stage++) {
      Runner[] field = racing.toArray(new Runner[0]);
      while (!meter.isStopped() && (stage == stages || meter.used() * stages < stage)) {
        round(field);
      }
      double[] sums = new double[Long.SIZE];
      for (Runner runner : field) {
        sums[runner.move.id()] = runner.sum;
        runner.lastSums = sums;
      }
      racing.sort(
          Comparator.comparingDouble(each -> belief.isPresent() ? -believedLead(each) : -each.sum));
      racing.subList((racing.size() + 1) / 2, racing.size()).clear();
      if (!atRandom && !racing.contains(usual)) {
        racing.add(usual);
      }
    }
    Runner leader = racing.get(0);
    if (belief.isPresent()) {
      double chance =
          (usual.sum + BELIEF_ROUNDS * belief.getAsDouble())
              / (double) (usual.rounds + BELIEF_ROUNDS);
      return byBelief(chance);
    }
    if (leader.rounds == 0) {
      Decision untried = explain(usual, runner -> 0).withScale(Scale.NONE);
      return atRandom ? untried.atRandom().withNote(Notes.RANDOM) : untried.withNote(Notes.USUAL);
    }
    if (atRandom) {
      return explain(
          leader,
          runner -> mean(leader) + lead(runner, leader) / (double) Math.max(1, runner.rounds));
    }
    return byBelief(mean(usual));
  }

  private Decision byBelief(double ofUsual) {
    ToDoubleFunction<Runner> chance = runner -> ofUsual + believedLead(runner);
    return explain(Collections.max(all, Comparator.comparingDouble(chance)), chance);
  }

  private void round(Runner[] field) {
    sampler.sampleInto(sample, turn.dice());
    for (Runner runner : field) {
      sample.copyInto(game);
      runner.latest = trial.applyAsDouble(runner, game);
      if (meter.isStopped()) {
        return;
      }
    }
    for (Runner runner : field) {
      runner.rounds++;
      runner.sum += runner.latest;
      runner.squares += runner.latest * runner.latest;
      runner.leadSquares += (runner.latest - usual.latest) * (runner.latest - usual.latest);
    }
  }

  private static double mean(Runner runner) {
    return runner.sum / (double) runner.rounds;
  }

  /** A runner's summed lead over one that ran at least as long, on the samples that both played. */
  private static double lead(Runner runner, Runner other) {
    return runner.sum - runner.lastSums[other.move.id()];
  }

  /** A runner's lead over the policy's move, with the playouts weighed against the prior belief. */
  private double believedLead(Runner runner) {
    if (runner == usual || runner.rounds == 0) {
      return runner == usual ? 0 : runner.prior;
    }
    double seen = lead(runner, usual) / (double) runner.rounds;
    // Two imaginary samples keep the variance honest while the real ones are few.
    double noise = (runner.leadSquares + 1) / (double) (runner.rounds + 2) / (double) runner.rounds;
    double surprise = (seen - runner.prior) * (seen - runner.prior) / (noise * REFUTED * REFUTED);
    double trust =
        noise / (noise + runner.spread * runner.spread) / Math.max(1, surprise * surprise);
    return seen + trust * (runner.prior - seen);
  }

  private Decision explain(Runner chosen, ToDoubleFunction<Runner> chance) {
    return Decision.of(chosen.move)
        .withCandidates(Lists.map(all, runner -> candidate(runner, chance.applyAsDouble(runner))))
        .withScale(Scale.CHANCE)
        .withPositionsExamined(meter.spent());
  }

  private Decision.Candidate candidate(Runner runner, double score) {
    double rounds = (double) runner.rounds;
    // An imaginary win and loss keep the error above zero when all playouts came out alike.
    double mean = (runner.sum + 1) / (rounds + 2);
    double variance = (runner.squares + 1) / (rounds + 2) - mean * mean;
    double noise = variance / Math.max(1, rounds);
    // A playout's own belief is evidence too.
    double squared =
        belief.isPresent() ? 1 / (1 / noise + 1 / (runner.spread * runner.spread)) : noise;
    return Decision.Candidate.of(runner.move, Math.max(0, Math.min(1, score)))
        .withVisits(runner.rounds, Math.sqrt(squared));
  }
}
