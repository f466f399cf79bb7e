"""Measure the built site beside a stock PyScript page. docs/performance.md gives the method."""
