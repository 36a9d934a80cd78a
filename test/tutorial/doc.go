// Package tutorial follows docs/tutorial.md and docs/guides/first-run-on-aws.md on one running demo, as a reader would.
package tutorial
