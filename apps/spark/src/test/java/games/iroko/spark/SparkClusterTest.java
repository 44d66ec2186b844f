package games.iroko.spark;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Run;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SparkClusterTest {
  /** Two threads, and two attempts at each task. */
  private final SparkCluster cluster =
      new SparkCluster(
          new SparkConf()
              .setMaster("local[2,2]")
              .setAppName("test")
              .set("spark.driver.host", "127.0.0.1")
              .set("spark.driver.bindAddress", "127.0.0.1")
              .set("spark.ui.enabled", "false"));

  @BeforeEach
  void forgetFailures() {
    Flaky.FAILURES.set(0);
  }

  @Test
  void aSimulationGivesTheSingleMachineResultThoughATaskFails() {
    Plan plan =
        new Plan(
            "whot players=3", "flaky,easy,random", 2003, -5, 17, null, null, Run.OnFault.FORFEIT);
    assertThat(cluster.simulate(plan)).usingRecursiveComparison().isEqualTo(plan.simulate());
    assertThat(Flaky.FAILURES).hasValue(1);
  }

  @Test
  void anArenaGivesTheSingleMachineResultThoughATaskFails() {
    Plan plan =
        new Plan(
            "whyo", "flaky,medium,expert:positions=100", 500, 9, 0, null, 6, Run.OnFault.LEAVE);
    assertThat(cluster.arena(plan))
        .usingRecursiveComparison()
        .ignoringFields("ledgers.nanos")
        .isEqualTo(plan.arena());
    assertThat(Flaky.FAILURES).hasValue(1);
  }
}
