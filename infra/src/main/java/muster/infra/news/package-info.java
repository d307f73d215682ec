/** What has happened that matters to a seat, told from the index of the log. It only reads. */
package muster.infra.news;
