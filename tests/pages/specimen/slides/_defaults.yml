course: Introduction to statistical learning
author: Department of Statistics
