package dev.reviewloop.verdict;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.List;

/** A way in which a tenant's bot fails, in the team's own words. */
@LibraryImplemented
public interface Tag {
  /** What it is called now. */
  String name();

  /** When it applies; empty if nobody has said. */
  String description();

  /** A number that grows when the tag changes, and that a change to it must name. */
  int revision();

  /** Its earlier names, and those of the tags that were merged into it. They all still mean it. */
  List<String> formerNames();
}
