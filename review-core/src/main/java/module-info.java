import org.jspecify.annotations.NullMarked;

/** The review loop: record turns, draw a daily queue, take verdicts and report an error rate. */
@NullMarked
@SuppressWarnings("module") // Qualified exports name modules that are built later.
module dev.reviewloop.core {
  requires transitive org.jspecify;
  requires static java.compiler;
  requires com.fasterxml.jackson.databind;
  requires java.net.http;
  requires java.xml;
  requires org.apache.commons.statistics.distribution;
  requires org.slf4j;

  exports dev.reviewloop;
  exports dev.reviewloop.assessment;
  exports dev.reviewloop.compatibility;
  exports dev.reviewloop.digest;
  exports dev.reviewloop.eval;
  exports dev.reviewloop.eval.http;
  exports dev.reviewloop.event;
  exports dev.reviewloop.incident;
  exports dev.reviewloop.label;
  exports dev.reviewloop.limit;
  exports dev.reviewloop.meaning;
  exports dev.reviewloop.privacy;
  exports dev.reviewloop.queue;
  exports dev.reviewloop.report;
  exports dev.reviewloop.scoring;
  exports dev.reviewloop.settings;
  exports dev.reviewloop.search;
  exports dev.reviewloop.signal;
  exports dev.reviewloop.store;
  exports dev.reviewloop.turn;
  exports dev.reviewloop.verdict;
  exports dev.reviewloop.internal.capability to
      dev.reviewloop.jdbc,
      dev.reviewloop.judge,
      dev.reviewloop.testkit,
      dev.reviewloop.tree,
      dev.reviewloop.intent;
  exports dev.reviewloop.internal.checking to
      dev.reviewloop.judge,
      dev.reviewloop.langchain4j,
      dev.reviewloop.formats;
  exports dev.reviewloop.internal.evalrun to
      com.fasterxml.jackson.databind,
      dev.reviewloop.langchain4j,
      dev.reviewloop.spring,
      dev.reviewloop.testkit,
      dev.reviewloop.tree,
      dev.reviewloop.web,
      dev.reviewloop.cli;
  exports dev.reviewloop.internal.settings to
      dev.reviewloop.intent,
      dev.reviewloop.web,
      dev.reviewloop.cli;
  exports dev.reviewloop.internal.versions to
      dev.reviewloop.tree,
      dev.reviewloop.intent;
  exports dev.reviewloop.internal.embedding to
      dev.reviewloop.intent;
  exports dev.reviewloop.internal.fields to
      dev.reviewloop.testkit,
      dev.reviewloop.formats,
      dev.reviewloop.jdbc;
  exports dev.reviewloop.internal.recording to
      dev.reviewloop.judge,
      dev.reviewloop.otlp;
  exports dev.reviewloop.internal.scope to
      dev.reviewloop.judge;
  exports dev.reviewloop.internal.grounding to
      dev.reviewloop.web;
  exports dev.reviewloop.internal.webhook to
      dev.reviewloop.spring;
  exports dev.reviewloop.internal.guard to
      dev.reviewloop.judge,
      dev.reviewloop.otlp,
      dev.reviewloop.spring,
      dev.reviewloop.tree,
      dev.reviewloop.langchain4j,
      dev.reviewloop.intent;
  exports dev.reviewloop.internal.text to
      dev.reviewloop.langchain4j,
      dev.reviewloop.judge,
      dev.reviewloop.testkit,
      dev.reviewloop.jdbc,
      dev.reviewloop.tree,
      dev.reviewloop.intent;
  exports dev.reviewloop.internal.check to
      dev.reviewloop.judge,
      dev.reviewloop.spring,
      dev.reviewloop.otlp,
      dev.reviewloop.testkit,
      dev.reviewloop.tree,
      dev.reviewloop.intent,
      dev.reviewloop.langchain4j,
      dev.reviewloop.formats,
      dev.reviewloop.jdbc,
      dev.reviewloop.web,
      dev.reviewloop.cli;
  exports dev.reviewloop.internal.json to
      dev.reviewloop.judge,
      dev.reviewloop.otlp,
      dev.reviewloop.testkit,
      dev.reviewloop.tree,
      dev.reviewloop.formats,
      dev.reviewloop.jdbc,
      dev.reviewloop.web,
      dev.reviewloop.cli;
}
