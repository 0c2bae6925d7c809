"""Marking a class, in English."""

SENTENCES = {
    # Marking many files.
    "marking.head_tours": "{count} tours",
    "marking.head_too_few": "Only {different} of {tours} tours",
    "marking.head_unread": "Not read",
    "marking.in_tour": "Tour {place}: {fault}",
    "marking.head_log": "Only a log of pushes",
    "marking.log": "This is a log of pushes, not the tours that were asked for. {verdict}",
    "marking.too_few": "Too few valid tours: {different}, of the {tours} asked for.",
    "marking.too_few_different": (
        "Too few different tours: {different}, of the {tours} asked for. Tours that repeat an "
        "earlier one: {repeats}."
    ),
    "marking.too_many_files": "At most {limit} files can be marked at once. Mark them in parts.",
    "marking.total": "Files that are right: {right} of {total}.",
    "marking.same": "The same tours: {files}.",
    "marking.same_is_natural": (
        "That is no proof of copying: correct programs with the same method, start and order print "
        "the same tours."
    ),
}
