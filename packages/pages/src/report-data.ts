import type { Comparison, ComparisonText, Simulation } from "@tidemark/core";

/** What the report shows. It holds figures and file names, and none of a conversation's text. */
export interface ReportData {
  comparison: Comparison;
  text: ComparisonText;
  conversations: (Simulation & { file: string })[];
}
