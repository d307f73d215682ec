/**
 * Tables as people paste them and spreadsheets save them: CSV, Markdown and .xlsx, turned into rows of cells. Also rows written as CSV.
 * It knows nothing of what the rows mean, and stores nothing.
 */
package muster.api.tables;
