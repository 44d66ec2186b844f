package games.iroko.core.internal;

import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;

/** An agent that reads no events, and saves time where nobody will read its candidates either. */
public interface Terse {
  /** The move and the positions examined of its usual decision, and nothing else. */
  Decision decideTersely(Turn<? extends View> turn);
}
