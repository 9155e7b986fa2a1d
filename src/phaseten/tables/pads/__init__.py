"""A score pad that several phones share."""
